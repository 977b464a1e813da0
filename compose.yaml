services:
  predictbot:
    build: .
    env_file: .env
    environment:
      HTTP_ADDR: ${HTTP_ADDR:-127.0.0.1:8080}
    healthcheck:
      test: curl -sS --fail-with-body --noproxy '*' "http://127.0.0.1:$${HTTP_ADDR##*:}/healthz"
      interval: 30s
      timeout: 10s
      start_period: 1m
    restart: unless-stopped
    stop_grace_period: 15s
    read_only: true
    cap_drop: [ALL]
    tmpfs: [/tmp]
    volumes:
      - data:/data

volumes:
  data:
