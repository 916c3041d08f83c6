-- Patroni runs this once, on the first primary.
\set ON_ERROR_STOP on
\getenv password DATABASE_PASSWORD
CREATE ROLE pitboss LOGIN PASSWORD :'password';
CREATE DATABASE pitboss OWNER pitboss;
