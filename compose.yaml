# Untested: this file has not been run. See docs/hosting.md.
# Put POSTGRES_PASSWORD, of letters and digits, and any other settings in .env beside it.
services:
  flotilla:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      DATA_DIR: /data
      DATABASE_URL: postgres://flotilla:${POSTGRES_PASSWORD:?set it in .env}@postgres/flotilla
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - flotilla:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: flotilla
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=flotilla]
      interval: 5s
      retries: 12

volumes:
  flotilla:
  postgres:
