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
# Part of every pool's providerConfig: IMDSv2 only, and not for pods, which are one hop further away
# than their node. A pool that has these options keeps them, since a change replaces its nodes.
workerConfig:
  instanceMetadataOptions: {httpTokens: required, httpPutResponseHopLimit: 1}
