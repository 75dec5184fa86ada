# Not run: this image has never been built. See docs/deploy.md.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
# git reads the repositories that the server keeps fresh.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data \
  && ln -s /app/dist/cli/aim.js /usr/local/bin/aim
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/examples /app/examples
COPY --from=build /app/model /app/model
COPY --from=build /app/dist /app/dist

ENV NODE_ENV=production AIM_DATABASE_URL=/data/aim.db
USER node
WORKDIR /data
VOLUME /data
EXPOSE 4747
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:4747/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["aim"]
CMD ["serve", "--host", "0.0.0.0"]
