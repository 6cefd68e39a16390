# The fields that Gardener and its provider extensions decode. A mapping is a struct and [x] a
# list. `labels` maps strings to strings and `quantities` to quantities; `object` is not looked
# into. A name that ends in ! is filled with its zero value when absent, as Go does.
Shoot:
  apiVersion: string
  kind: string
  metadata!:
    name!: string
    generateName: string
    namespace: string
    uid: string
    resourceVersion: string
    generation: int
    creationTimestamp: string
    deletionTimestamp: string
    deletionGracePeriodSeconds: int
    labels: labels
    annotations: labels
    finalizers: [string]
    ownerReferences: [object]
    managedFields: [object]
  status: object
  spec!:
    accessRestrictions: [{name!: string, options: labels}]
    addons: {kubernetesDashboard: object, nginxIngress: object}
    cloudProfile: {kind: string, name!: string}
    cloudProfileName: string
    controlPlane: {highAvailability: {failureTolerance!: {type!: string}}}
    credentialsBindingName: string
    dns: {domain: string, providers: [object]}
    exposureClassName: string
    extensions: [{type!: string, providerConfig: object, disabled: bool}]
    hibernation: {enabled: bool, schedules: [{start: string, end: string, location: string}]}
    kubernetes!:
      version: string
      clusterAutoscaler:
        scaleDownDelayAfterAdd: string
        scaleDownDelayAfterDelete: string
        scaleDownDelayAfterFailure: string
        scaleDownUnneededTime: string
        scaleDownUtilizationThreshold: number
        scanInterval: string
        expander: string
        maxNodeProvisionTime: string
        maxGracefulTerminationSeconds: int
        startupTaints: [string]
        statusTaints: [string]
        ignoreTaints: [string]
        newPodScaleUpDelay: string
        maxScaleDownParallelism: int
        maxDrainParallelism: int
        ignoreDaemonsetsUtilization: bool
        verbosity: int
      etcd: object
      kubeAPIServer:
        admissionPlugins:
          - {name!: string, config: object, disabled: bool, kubeconfigSecretName: string}
        apiAudiences: [string]
        auditConfig: object
        autoscaling: object
        defaultNotReadyTolerationSeconds: int
        defaultUnreachableTolerationSeconds: int
        enableAnonymousAuthentication: bool
        encryptionConfig: object
        eventTTL: string
        featureGates: object
        logging: {verbosity: int, httpAccessVerbosity: int}
        oidcConfig: object
        requests: {maxNonMutatingInflight: int, maxMutatingInflight: int}
        runtimeConfig: object
        serviceAccountConfig: object
        structuredAuthentication: {configMapName!: string}
        structuredAuthorization: object
        watchCacheSizes: object
      kubeControllerManager: object
      kubeProxy: {enabled: bool, mode: string, featureGates: object}
      kubeScheduler: {featureGates: object, kubeMaxPDVols: string, profile: string}
      kubelet: &kubelet
        containerLogMaxFiles: int
        containerLogMaxSize: quantity
        cpuCFSQuota: bool
        cpuManagerPolicy: string
        evictionHard: object
        evictionMaxPodGracePeriod: int
        evictionMinimumReclaim: object
        evictionPressureTransitionPeriod: string
        evictionSoft: object
        evictionSoftGracePeriod: object
        failSwapOn: bool
        featureGates: object
        imageGCHighThresholdPercent: int
        imageGCLowThresholdPercent: int
        imageMaximumGCAge: string
        imageMinimumGCAge: string
        kubeReserved: {cpu: quantity, memory: quantity, ephemeralStorage: quantity, pid: quantity}
        maxParallelImagePulls: int
        maxPods: int
        memorySwap: object
        podPidsLimit: int
        protectKernelDefaults: bool
        registryBurst: int
        registryPullQPS: int
        seccompDefault: bool
        serializeImagePulls: bool
        streamingConnectionIdleTimeout: string
      verticalPodAutoscaler: object
    maintenance:
      autoRotation: object
      autoUpdate: {kubernetesVersion!: bool, machineImageVersion: bool}
      confineSpecUpdateRollout: bool
      timeWindow: {begin!: string, end!: string}
    monitoring: {alerting: {emailReceivers: [string]}}
    networking:
      type: string
      providerConfig: object
      nodes: string
      pods: string
      services: string
      ipFamilies: [string]
    provider!:
      type!: string
      controlPlaneConfig: object
      infrastructureConfig: object
      workersSettings: {sshAccess: {enabled!: bool}}
      workers:
        - name!: string
          annotations: labels
          caBundle: string
          clusterAutoscaler:
            scaleDownUtilizationThreshold: number
            scaleDownGpuUtilizationThreshold: number
            scaleDownUnneededTime: string
            scaleDownUnreadyTime: string
            maxNodeProvisionTime: string
          cri: {name!: string, containerRuntimes: [{type!: string, providerConfig: object}]}
          dataVolumes: [{name!: string, type: string, size!: string, encrypted: bool}]
          kubeletDataVolumeName: string
          kubernetes: {kubelet: *kubelet, version: string}
          labels: labels
          machine!:
            type!: string
            architecture: string
            image: {name!: string, version: string, providerConfig: object}
          machineControllerManager:
            machineDrainTimeout: string
            machineHealthTimeout: string
            machineCreationTimeout: string
            maxEvictRetries: int
            nodeConditions: [string]
            inPlaceUpdateTimeout: string
            disableHealthTimeout: bool
          maxSurge: intOrString
          maxUnavailable: intOrString
          maximum!: int
          minimum!: int
          priority: int
          providerConfig: object
          sysctls: labels
          systemComponents: {allow!: bool}
          taints: [{key!: string, value: string, effect!: string, timeAdded: string}]
          updateStrategy: string
          volume: {name: string, type: string, size!: string, encrypted: bool}
          zones: [string]
    purpose: string
    region!: string
    resources: [{name!: string, resourceRef!: {apiVersion: string, kind: string, name: string}}]
    schedulerName: string
    secretBindingName: string
    seedName: string
    seedSelector:
      matchLabels: labels
      matchExpressions: [{key!: string, operator!: string, values: [string]}]
      providerTypes: [string]
    systemComponents: {coreDNS: object, nodeLocalDNS: object}
    tolerations: [{key!: string, value: string}]

AdminKubeconfigRequest: &kubeconfig-request
  apiVersion: string
  kind: string
  metadata: object
  spec!: {expirationSeconds: int}
  status: object
ViewerKubeconfigRequest: *kubeconfig-request

# Each of these also has apiVersion and kind.
aws:
  InfrastructureConfig:
    dualStack: {enabled: bool}
    enableECRAccess: bool
    ignoreTags: {keys: [string], keyPrefixes: [string]}
    networks!:
      vpc!: {id: string, cidr: string, gatewayEndpoints: [string]}
      zones:
        - name!: string
          workers!: string
          public!: string
          internal!: string
          elasticIPAllocationID: string
  ControlPlaneConfig:
    cloudControllerManager: object
    loadBalancerController: object
    storage: object
  WorkerConfig:
    cpuOptions: object
    dataVolumes: [object]
    iamInstanceProfile: {name: string, arn: string}
    instanceMetadataOptions: {httpTokens: string, httpPutResponseHopLimit: int}
    nodeTemplate: &nodeTemplate {capacity: quantities, virtualCapacity: quantities}
    volume: {iops: int, throughput: int}
azure:
  InfrastructureConfig:
    identity: object
    resourceGroup: {name: string}
    zoned!: bool
    networks!:
      vnet!: {name: string, resourceGroup: string, cidr: string, ddosProtectionPlanID: string}
      workers: string
      natGateway: object
      serviceEndpoints: [string]
      zones:
        - name!: int
          cidr!: string
          natGateway: {enabled: bool, idleConnectionTimeoutMinutes: int, ipAddresses: [object]}
          serviceEndpoints: [string]
  ControlPlaneConfig: {cloudControllerManager: object, storage: object}
  WorkerConfig: {dataVolumes: [object], diagnosticsProfile: object, nodeTemplate: *nodeTemplate}
gcp:
  InfrastructureConfig:
    networks!:
      vpc: object
      cloudNAT: object
      flowLogs: object
      internal: string
      worker: string
      workers!: string
  ControlPlaneConfig: {zone!: string, cloudControllerManager: object, storage: object}
  WorkerConfig:
    dataVolumes: [object]
    gpu: {acceleratorType!: string, count!: int}
    minCpuPlatform: string
    nodeTemplate: *nodeTemplate
    serviceAccount: object
    volume: object
openstack:
  InfrastructureConfig:
    floatingPoolName!: string
    floatingPoolSubnetName: string
    networks!: {id: string, router: object, shareNetwork: object, worker: string, workers!: string}
  ControlPlaneConfig:
    cloudControllerManager: object
    loadBalancerClasses: [object]
    loadBalancerProvider!: string
    storage: object
    zone: string
  WorkerConfig: {machineLabels: [object], nodeTemplate: *nodeTemplate, serverGroup: object}
