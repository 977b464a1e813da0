FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -o /predictbot ./cmd/predictbot

FROM debian:bookworm-slim
# curl is for the health check in compose.yaml.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates curl && rm -rf /var/lib/apt/lists/*
COPY --from=build /predictbot /usr/local/bin/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["predictbot"]
CMD ["run"]
