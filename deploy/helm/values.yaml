image:
  # Required: where you pushed the image of deploy/Dockerfile.
  repository: ""
  # The chart's appVersion if empty.
  tag: ""
  pullSecrets: []

replicas: 3
# Above 0, these pods do the background work, and the pods above only serve the API.
workerReplicas: 0

garden:
  # Required: the Gardener project's namespace.
  namespace: ""
  # A Secret with the key "kubeconfig". A new token is used without a restart.
  secretName: gpu-broker-garden
  # More projects, each {namespace, name, secretName}. Without secretName, the one above serves.
  projects: []

# A Secret whose keys are named after settings. Each is mounted, and read as a file at the start.
secret:
  name: gpu-broker
  keys: [database-url, basic-username, basic-password, encryption-keys]

# Flags of `gpu-broker serve`, such as public-url or issuers. Lists and maps are passed as JSON.
settings: {}

# Required: one of these two, or both.
# A Secret of type kubernetes.io/tls, to serve HTTPS.
tlsSecretName: ""
# Addresses or ranges of the proxies in front, such as the ingress controller's pods. Their
# X-Forwarded-For counts. Without TLS nobody else is served, so add Prometheus too.
trustedProxies: []

networkPolicy:
  enabled: true
  # NetworkPolicy peers. Pods of the release's namespace may always connect.
  # Add the ingress controller or the platform, and Prometheus.
  from: []
  # TCP ports of Gardener, the clusters, the issuers and PostgreSQL. DNS is always allowed.
  egressPorts: [443, 5432]

# Needs the Prometheus Operator.
serviceMonitor:
  enabled: false
  labels: {}
  # Fields of the endpoint. /metrics needs the viewer role, so give oauth2 or authorization,
  # and with TLS a tlsConfig.
  endpoint: {}

resources:
  requests: {cpu: 100m, memory: 128Mi}
  limits: {memory: 512Mi}
podAnnotations: {}
nodeSelector: {}
tolerations: []
