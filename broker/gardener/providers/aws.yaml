# spec.provider of a new Shoot.
provider:
  type: aws
  controlPlaneConfig:
    apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
    kind: ControlPlaneConfig
  infrastructureConfig:
    apiVersion: aws.provider.extensions.gardener.cloud/v1alpha1
    kind: InfrastructureConfig
    networks: {vpc: {cidr: $nodes}}
# Part of every pool's providerConfig: IMDSv2 only. A pod is one hop further away than its node.
workerConfig:
  instanceMetadataOptions: {httpTokens: required, httpPutResponseHopLimit: 2}
