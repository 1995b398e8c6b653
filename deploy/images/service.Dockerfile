# Any service. After `npm run build`, from the repository's root:
#   docker build -f deploy/images/service.Dockerfile --build-arg NAME=alerts -t valvur/alerts:0.1.0 .
FROM node:24-trixie-slim
ARG NAME
# For content's files; a new volume takes this owner.
RUN install -d -o 1000 -g 1000 /data
WORKDIR /app
COPY services/${NAME}/dist/ ./
# Left alone, glibc keeps large blocks that were freed, such as the 19 MiB of each password hash.
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 METRICS_HOST=0.0.0.0 METRICS_PORT=9090 MALLOC_MMAP_THRESHOLD_=1048576
USER 1000:1000
EXPOSE 8080 9090
ENTRYPOINT ["node", "main.mjs"]
