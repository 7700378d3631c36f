# Untested: this file has not been built. See docs/hosting.md.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts
COPY . .
RUN npx tsx scripts/build.ts && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
# A container's first process cannot kill itself, as the watchdog must be able to.
RUN apt-get update && apt-get install -y --no-install-recommends tini && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/migrations migrations
COPY starters starters
COPY docs/*.md docs/
RUN chmod +x dist/main.js && ln -s /app/dist/main.js /usr/local/bin/flotilla && install -d -o node -g node /data

USER node
WORKDIR /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "flotilla"]
CMD ["serve"]
