extends: [recommended-strict]
telemetry: 'off'
rules:
  # Pitboss is self-hosted: it has no address of its own, and no page for its licence.
  info-license-strict: 'off'
  no-server-example.com: 'off'
