services:
  predictbot:
    build: .
    env_file: .env
    restart: unless-stopped
    stop_grace_period: 15s
    read_only: true
    cap_drop: [ALL]
    tmpfs: [/tmp]
    volumes:
      - data:/data

volumes:
  data:
