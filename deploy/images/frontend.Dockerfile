# The shell, dashboard, screens or admin. After `npm run build`, from the repository's root:
#   docker build -f deploy/images/frontend.Dockerfile --build-arg NAME=dashboard -t valvur/dashboard:0.1.0 .
FROM node:24-trixie-slim
ARG NAME
WORKDIR /app
COPY tools/file-server/dist/main.mjs ./
COPY frontends/${NAME}/dist/ ./files/
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080
USER 1000:1000
EXPOSE 8080
ENTRYPOINT ["node", "main.mjs", "files"]
