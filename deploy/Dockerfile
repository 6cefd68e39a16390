# From the repository's root: docker build -f deploy/Dockerfile -t gpu-broker:0.3.0 .
FROM debian:12-slim AS build
SHELL ["/bin/bash", "-ec"]
WORKDIR /source
COPY scripts scripts
RUN source scripts/packages.sh && ensure_packages "${BUILD_PACKAGES[@]}"
COPY . .
RUN cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
    && cmake --build build --target package

FROM debian:12-slim
RUN --mount=from=build,source=/source/build,target=/build \
    apt-get update \
    && apt-get install -y --no-install-recommends /build/gpu-broker_*.deb \
    && rm -rf /var/lib/apt/lists/*
USER 65532:65532
# It refuses to start here without TLS or GPU_BROKER_TRUSTED_PROXIES.
ENV GPU_BROKER_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["/usr/bin/gpu-broker"]
CMD ["serve"]
