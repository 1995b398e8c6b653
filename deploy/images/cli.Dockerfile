# `valvur`, for a deployment: keys, provision, backup, restore, rebuild, dead-letters and audit.
# After `npm run build`, from the repository's root:
#   docker build -f deploy/images/cli.Dockerfile -t valvur/cli:0.1.0 .
FROM node:24-trixie-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates postgresql-client-17 \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o 1000 -g 1000 /data
WORKDIR /app
COPY tools/cli/dist/main.mjs ./
ENV NODE_ENV=production
USER 1000:1000
ENTRYPOINT ["node", "main.mjs"]
