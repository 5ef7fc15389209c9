FROM python:3.11-slim

# With FriBiDi, Pillow can use the font's lining figures, which are easier to read on a board.
RUN apt-get update && apt-get install -y --no-install-recommends libfribidi0 && rm -rf /var/lib/apt/lists/*

COPY . /src
RUN pip install --no-cache-dir "/src[postgres]" && rm -r /src \
    && useradd --system turnkeeper && install -d -o turnkeeper /data

USER turnkeeper
# Holds config.yaml, if you have one, and turnkeeper/turnkeeper.sqlite3.
WORKDIR /data
VOLUME /data
ENV XDG_DATA_HOME=/data
ENTRYPOINT ["turnkeeper"]
