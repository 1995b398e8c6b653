# The public site: its files and their renderer. After `npm run build`, from the repository's root:
#   docker build -f deploy/images/marketing.Dockerfile -t valvur/marketing:0.1.0 .
FROM node:24-trixie-slim
WORKDIR /app
COPY frontends/marketing/dist/ ./dist/
COPY frontends/marketing/dist-server/ ./dist-server/
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080
USER 1000:1000
EXPOSE 8080
ENTRYPOINT ["node", "dist-server/main.mjs"]
