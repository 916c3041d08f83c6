openapi.json:
  # The health checks and the version take no input and no credential, so they refuse nothing.
  operation-4xx-response:
    - '#/paths/~1health~1live/get/responses'
    - '#/paths/~1health~1ready/get/responses'
    - '#/paths/~1v1~1version/get/responses'
  # Used by the stream's x-messages, into which the linter does not look.
  no-unused-components:
    - '#/components/schemas/Snapshot'
    - '#/components/schemas/SeatsChanged'
    # Describes a receipt's `record`, whose released type is any object, and an export's lines.
    - '#/components/schemas/LogRecord'
