{{- if not (or .Values.tlsSecretName .Values.trustedProxies) }}
{{- fail "set tlsSecretName, or name the proxies that end TLS in trustedProxies" }}
{{- end }}
{{- range $component, $own := include "gpu-broker.components" . | fromYaml }}
{{- with $ }}
{{- $scheme := include "gpu-broker.scheme" . | upper }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "gpu-broker.name" . }}-{{ $component }}
  labels: {{- include "gpu-broker.labels" . | nindent 4 }}
spec:
  replicas: {{ $own.replicas }}
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {{- include "gpu-broker.selector" . | nindent 6 }}
      app.kubernetes.io/component: {{ $component }}
  template:
    metadata:
      labels: {{- include "gpu-broker.labels" . | nindent 8 }}
        app.kubernetes.io/component: {{ $component }}
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      serviceAccountName: {{ include "gpu-broker.name" . }}
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        {{- range list "topology.kubernetes.io/zone" "kubernetes.io/hostname" }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "gpu-broker.selector" $ | nindent 14 }}
              app.kubernetes.io/component: {{ $component }}
        {{- end }}
      containers:
        - name: gpu-broker
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          # Flags, because the broker refuses one that it does not know.
          args:
            - serve
            - --listen=0.0.0.0:8080
            - --mode={{ $own.mode }}
            - --garden-namespace={{ .Values.garden.namespace }}
            - --garden-kubeconfig=/etc/gpu-broker/garden/kubeconfig
            {{- $secrets := dict "garden" .Values.garden.secretName "secret" .Values.secret.name }}
            {{- $projects := list }}
            {{- range $index, $project := .Values.garden.projects }}
            {{- $entry := omit $project "secretName" }}
            {{- with $project.secretName }}
            {{- $_ := set $secrets (printf "garden-%d" $index) . }}
            {{- $_ = set $entry "kubeconfig" (printf "/etc/gpu-broker/garden-%d/kubeconfig" $index) }}
            {{- end }}
            {{- $projects = append $projects $entry }}
            {{- end }}
            {{- with $projects }}
            - {{ printf "--garden-projects=%s" (toJson .) | quote }}
            {{- end }}
            {{- range .Values.secret.keys }}
            - --{{ . }}-file=/etc/gpu-broker/secret/{{ . }}
            {{- end }}
            {{- if .Values.tlsSecretName }}
            - --tls-certificate-file=/etc/gpu-broker/tls/tls.crt
            - --tls-key-file=/etc/gpu-broker/tls/tls.key
            {{- end }}
            {{- with .Values.trustedProxies }}
            - {{ printf "--trusted-proxies=%s" (join "," .) | quote }}
            {{- end }}
            {{- range $name, $value := .Values.settings }}
            {{- if has $name (list "database-url" "basic-password" "encryption-keys" "tls-key" "usage-push-token") }}
            {{- fail (printf "settings.%s is a secret: put it in the Secret, and name it in secret.keys" $name) }}
            {{- end }}
            - {{ printf "--%s=%s" $name (ternary $value (toJson $value) (kindIs "string" $value)) | quote }}
            {{- end }}
          ports:
            - {name: web, containerPort: 8080}
          # It listens only once the database is migrated.
          startupProbe:
            httpGet: {path: /healthz, port: web, scheme: {{ $scheme }}}
            periodSeconds: 2
            failureThreshold: 300
          livenessProbe:
            httpGet: {path: /healthz, port: web, scheme: {{ $scheme }}}
            timeoutSeconds: 5
          # Not /readyz: the replicas share one database, so its outage would take them all out of
          # the Service, though they still serve the catalog and quotes and say when to retry.
          readinessProbe:
            httpGet: {path: /healthz, port: web, scheme: {{ $scheme }}}
            periodSeconds: 5
            timeoutSeconds: 3
          # The Service needs a moment to stop sending connections.
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          {{- with .Values.tlsSecretName }}{{ $_ := set $secrets "tls" . }}{{ end }}
          volumeMounts:
            {{- range $volume, $_ := $secrets }}
            - {name: {{ $volume }}, mountPath: /etc/gpu-broker/{{ $volume }}, readOnly: true}
            {{- end }}
            - {name: tmp, mountPath: /tmp}
      volumes:
        {{- range $volume, $secret := $secrets }}
        - name: {{ $volume }}
          secret: {secretName: {{ quote $secret }}, defaultMode: 0440}
        {{- end }}
        # An XLSX export is assembled in temporary files.
        - name: tmp
          emptyDir: {}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "gpu-broker.name" . }}-{{ $component }}
  labels: {{- include "gpu-broker.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "gpu-broker.selector" . | nindent 6 }}
      app.kubernetes.io/component: {{ $component }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ include "gpu-broker.name" . }}-{{ $component }}
  labels: {{- include "gpu-broker.labels" . | nindent 4 }}
spec:
  ports:
    - name: web
      port: {{ ternary 80 443 (eq $scheme "HTTP") }}
      targetPort: web
      appProtocol: {{ lower $scheme }}
  selector: {{- include "gpu-broker.selector" . | nindent 4 }}
    app.kubernetes.io/component: {{ $component }}
{{- end }}
{{- end }}
