# spec.provider of a new Shoot.
provider:
  type: gcp
  controlPlaneConfig:
    apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
    kind: ControlPlaneConfig
    zone: $firstZone
  infrastructureConfig:
    apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
    kind: InfrastructureConfig
    networks: {workers: $nodes}
# A GPU pool's providerConfig, which attaches its GPUs.
gpuWorkerConfig:
  apiVersion: gcp.provider.extensions.gardener.cloud/v1alpha1
  kind: WorkerConfig
