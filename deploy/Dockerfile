# This file has not been run: the project is tested on machines without a Docker engine.
#   docker build -f deploy/Dockerfile -t tablefolk .
#   docker run -p 8642:8642 -v tablefolk:/data tablefolk --public-url http://192.168.1.20:8642
FROM python:3.13-slim
RUN --mount=type=bind,target=/source,rw \
    pip install --no-cache-dir --constraint /source/requirements.lock "/source[postgres]" \
    && useradd --system tablefolk && install --directory --owner tablefolk /data
USER tablefolk
ENV TABLEFOLK_DATA=/data TABLEFOLK_NO_BROWSER=1
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["tablefolk"]
