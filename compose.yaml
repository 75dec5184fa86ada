# Two replicas on PostgreSQL behind nginx. Not run: this file has never been started. See docs/deploy.md.
name: aim

x-replica: &replica
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 40s
  environment:
    AIM_DATABASE_URL: postgres://aim@postgres/aim
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    AIM_PUBLIC_URL: ${AIM_PUBLIC_URL:-http://localhost:4747}
    AIM_METRICS_TOKEN: ${AIM_METRICS_TOKEN:-}
    AIM_SOURCE_HOSTS: ${AIM_SOURCE_HOSTS:-}
    AIM_SECRET_KEY: ${AIM_SECRET_KEY:-}
    AIM_ENTRA_TENANT_ID: ${AIM_ENTRA_TENANT_ID:-}
    AIM_ENTRA_CLIENT_ID: ${AIM_ENTRA_CLIENT_ID:-}
    AIM_ENTRA_CLIENT_SECRET: ${AIM_ENTRA_CLIENT_SECRET:-}
  volumes:
    - backups:/data
  depends_on:
    postgres:
      condition: service_healthy

services:
  aim-1: *replica
  aim-2: *replica

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: aim
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "aim"]
      interval: 5s
      retries: 20

  nginx:
    image: nginx:stable
    restart: unless-stopped
    # Plain HTTP, so on loopback: put your TLS proxy in front.
    ports:
      - 127.0.0.1:4747:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      aim-1: { condition: service_healthy, restart: true }
      aim-2: { condition: service_healthy, restart: true }

volumes:
  backups:
  postgres:
