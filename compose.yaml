# Without this, Compose would name the volume after this folder, and a new folder would have no data.
name: sixfold

services:
  sixfold:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      DATABASE_PATH: /data/sixfold.db
    volumes:
      - data:/data
    logging:
      driver: local

volumes:
  data:
