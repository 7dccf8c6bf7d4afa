FROM node:26-slim AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY src src
# This builds too, through the prepare script.
RUN npm ci
RUN npm prune --omit=dev --ignore-scripts

FROM node:26-slim
ENV NODE_ENV=production DATABASE_PATH=/data/overwinter.db
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY migrations migrations
COPY challenges challenges
RUN chmod +x dist/main.js \
    && ln -s /app/dist/main.js /usr/local/bin/overwinter \
    && install -d -o node -g node -m 700 /data
USER node
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["overwinter", "health"]
CMD ["overwinter"]
