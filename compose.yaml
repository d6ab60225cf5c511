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
