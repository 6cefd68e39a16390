# Who may use a GPU. policies.c fills in each ${NAME}; breakage.c predicts what gpu-workloads refuses.
# placement.yaml shares that policy's variables, and mends pods before it judges them.
# The API server's defaults are spelled out, so that any difference from this text is a change.
#
# A grant is the ResourceQuota gpu-grant and these annotations of its Namespace, and dies with that:
#   gpu-broker.io/resources  the granted resource names, joined by commas
#   gpu-broker.io/users      likewise; without this and the next, the grant is for everyone
#   gpu-broker.io/groups
#   gpu-broker.io/until      its end, which so holds while the broker is away
#   gpu-broker.io/limit      in place of these four, why the grant is frozen
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: gpu-workloads}
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], scope: "*",
       resources: [pods, pods/ephemeralcontainers, replicationcontrollers]}
    - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], scope: "*",
       resources: [deployments, replicasets, statefulsets, daemonsets]}
    - {apiGroups: [batch], apiVersions: [v1], operations: [CREATE, UPDATE], scope: "*",
       resources: [jobs, cronjobs]}
  matchConditions:
  # Metadata-only updates (finalizers, labels) pass, so clean-up still works after a revoke.
  # A CDI annotation is the exception: it acts when a container next starts.
  - name: new-or-changed
    expression: >-
      request.operation == 'CREATE' || object.spec != oldObject.spec ||
      (request.resource.resource == 'pods' &&
       object.metadata.?annotations.orValue({}).exists(k, k.contains('cdi.k8s.io/') &&
         object.metadata.annotations[?k] != oldObject.metadata.?annotations.orValue({})[?k]))
  variables:
  - name: pod
    expression: >-
      request.resource.resource == 'pods' ? dyn(object) :
      request.resource.resource == 'cronjobs' ? dyn(object).spec.jobTemplate.spec.template :
      dyn(object).spec.template
  - name: containers
    expression: >-
      variables.pod.spec.containers + variables.pod.spec.?initContainers.orValue([]) +
      variables.pod.spec.?ephemeralContainers.orValue([])
  # Limits suffice: the API server refuses an extended resource that has a request but no limit.
  - name: asks
    expression: >-
      variables.containers.map(c, c.?resources.?limits.orValue({})).map(l,
        l.filter(k, k.startsWith('nvidia.com/') && quantity(string(l[k])).isGreaterThan(quantity('0'))))
  - name: wantsGpu
    expression: "variables.asks.exists(a, size(a) > 0)"
  - name: grant
    expression: "namespaceObject.metadata.?annotations.orValue({})"
  # By name and not by label, so that one that is made later works from its first pod.
  - name: system
    expression: "request.namespace in ${SYSTEM_NAMESPACES}"
  - name: open
    expression: "${OPEN}"
  # These act only on a parent object whose author was already checked.
  - name: controller
    expression: >-
      request.userInfo.username in ['deployment-controller', 'replicaset-controller', 'replication-controller',
        'statefulset-controller', 'daemon-set-controller', 'job-controller', 'cronjob-controller']
        .map(n, 'system:serviceaccount:kube-system:' + n) ||
      request.userInfo.username == 'system:serviceaccount:kueue-system:kueue-controller-manager'
  # Lets a Deployment be scaled down, a Job suspended and so on after a revoke. New pods are still judged.
  - name: windDown
    expression: >-
      request.operation == 'UPDATE' && request.resource.resource != 'pods' &&
      (variables.controller ||
       (dyn(object).spec.?replicas.orValue(1) == 0) || dyn(object).spec.?suspend.orValue(false) == true) &&
      variables.pod == (request.resource.resource == 'cronjobs' ?
        dyn(oldObject).spec.jobTemplate.spec.template : dyn(oldObject).spec.template)
  - name: tolerant
    expression: >-
      variables.pod.spec.?tolerations.orValue([]).exists(t, t.?effect.orValue('') in ['', 'NoSchedule'] &&
        (t.?key.orValue('') == '' || t.key.startsWith('nvidia.com/')))
  - name: terms
    expression: >-
      variables.pod.spec.?affinity.?nodeAffinity.?requiredDuringSchedulingIgnoredDuringExecution
        .?nodeSelectorTerms.orValue([])
  - name: barred
    expression: >-
      size(variables.terms) > 0 && variables.terms.all(t, t.?matchExpressions.orValue([]).exists(e,
        e.key == '${GPU_LABEL}' && e.operator == 'DoesNotExist'))
  # It has no GPU, yet could land on a GPU node. Other templates are judged through their pods, but a
  # DaemonSet's decides which nodes get one.
  - name: stray
    expression: >-
      request.resource.resource in ['pods', 'daemonsets'] &&
      !variables.wantsGpu && variables.tolerant && !variables.barred
  # The host's /dev/shm gives no more than hostIPC. Any other path could be, or hold a link to, the root.
  - name: mighty
    expression: >-
      variables.pod.spec.?hostPID.orValue(false) ||
      variables.pod.spec.?volumes.orValue([]).exists(v, has(v.hostPath) && v.hostPath.path != '/dev/shm') ||
      variables.containers.exists(c, c.?securityContext.?privileged.orValue(false) ||
        c.?securityContext.?capabilities.?add.orValue([]).exists(x,
          x.matches('(?i)^(CAP_)?(ALL|SYS_ADMIN|SYS_MODULE|SYS_RAWIO)$')))
  - name: nvidiaRuntime
    expression: "variables.pod.spec.?runtimeClassName.orValue('').startsWith('nvidia')"
  # A DaemonSet wants every node, and its pods name theirs in matchFields.
  - name: picksNodes
    expression: >-
      request.resource.resource == 'daemonsets' ||
      variables.pod.spec.?nodeSelector.orValue({}).exists(k, !k.matches('${COMMON_LABELS}')) ||
      variables.terms.exists(t, has(t.matchFields) || t.?matchExpressions.orValue([]).exists(e,
        !(e.operator in ['NotIn', 'DoesNotExist']) && !e.key.matches('${COMMON_LABELS}')))
  # A launcher or head that shares its workers' selector could run nowhere else. It cannot see a GPU:
  # the default runtime reads no NVIDIA_ variable. A limit of 0 says that the pod wants a CPU node.
  - name: guest
    expression: >-
      (variables.open || variables.grant[?'gpu-broker.io/resources'].orValue('') != '') &&
      variables.picksNodes && !variables.mighty && !variables.nvidiaRuntime &&
      !variables.containers.exists(c, c.?resources.?limits.orValue({}).exists(k, k.startsWith('nvidia.com/')))
  - name: skip
    expression: "variables.system || variables.windDown || (variables.open && variables.wantsGpu)"
  validations:
  - messageExpression: >-
      'gpu-broker.io/limit' in variables.grant ?
      'the GPU grant of this namespace ' + variables.grant['gpu-broker.io/limit'] +
        '; ask an approver of this cluster for a top-up' :
      'this namespace has no grant for the requested GPU resource; ask an approver of this cluster'
    reason: Forbidden
    expression: >-
      variables.open || variables.windDown || variables.asks.all(a, a.all(k,
        k in variables.grant[?'gpu-broker.io/resources'].orValue('').split(',')))
  # A policy has no clock, but the API server has stamped a new object by now.
  - messageExpression: >-
      'the GPU grant of this namespace ended at ' + variables.grant['gpu-broker.io/until'] +
        '; ask an approver of this cluster for a top-up'
    reason: Forbidden
    expression: >-
      variables.open || !variables.wantsGpu || request.operation != 'CREATE' ||
      !('gpu-broker.io/until' in variables.grant) ||
      timestamp(dyn(object).metadata.creationTimestamp) < timestamp(variables.grant['gpu-broker.io/until'])
  - message: "the GPU grant of this namespace does not name you or one of your groups"
    reason: Forbidden
    expression: >-
      variables.open || !variables.wantsGpu || variables.controller || variables.windDown ||
      !('gpu-broker.io/users' in variables.grant || 'gpu-broker.io/groups' in variables.grant) ||
      request.userInfo.username in variables.grant[?'gpu-broker.io/users'].orValue('').split(',') ||
      request.userInfo.?groups.orValue([]).exists(g, g != '' &&
        g in variables.grant[?'gpu-broker.io/groups'].orValue('').split(','))
  - message: >-
      a GPU taint may be tolerated only by a pod that requests a GPU, or whose required node affinity
      has ${GPU_LABEL} DoesNotExist
    reason: Forbidden
    expression: >-
      variables.skip || !variables.stray || variables.guest ||
      (request.operation == 'UPDATE' && dyn(oldObject).spec.?nodeName.orValue('') != '')
  - message: "spec.nodeName skips the scheduler and its taint check; use a nodeSelector"
    reason: Forbidden
    expression: >-
      variables.skip || variables.pod.spec.?nodeName.orValue('') == '' ||
      (request.operation == 'UPDATE' && request.resource.resource == 'pods')
  - message: "CDI annotations and the runtime class nvidia-legacy are reserved for system pods"
    reason: Forbidden
    expression: >-
      variables.skip || (variables.pod.spec.?runtimeClassName.orValue('') != 'nvidia-legacy' &&
        !variables.pod.?metadata.?annotations.orValue({}).exists(k, k.contains('cdi.k8s.io/')))
  # Only NVIDIA's runtime reads the variable, and the stack tells it not to. This is a second lock.
  - message: "a GPU pod with an nvidia runtime class must not name devices in NVIDIA_VISIBLE_DEVICES; leave out either"
    reason: Forbidden
    expression: >-
      variables.skip || !variables.wantsGpu || !variables.nvidiaRuntime ||
      variables.containers.all(c, c.?env.orValue([]).all(e, e.name != 'NVIDIA_VISIBLE_DEVICES' ||
        (!has(e.valueFrom) && e.?value.orValue('') in ['', 'void', 'none'])))
  - message: >-
      a pod on a GPU node must not be privileged, add SYS_ADMIN, SYS_MODULE or SYS_RAWIO, or use hostPID
      or a hostPath other than /dev/shm: it would reach every GPU of the node
    reason: Forbidden
    expression: "variables.skip || !(variables.wantsGpu || variables.stray) || !variables.mighty"
  # Last, so that this answer also shows that the rules above can be evaluated.
  - message: "${PROBE_ANSWER}"
    reason: Forbidden
    expression: "request.?name.orValue('') != '${PROBE}'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: gpu-workloads}
spec: {policyName: gpu-workloads, validationActions: [Deny]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: gpu-grant-guard}
spec:
  failurePolicy: Fail
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE], scope: "*",
       resources: [namespaces, namespaces/status, namespaces/finalize, limitranges]}
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE, UPDATE, DELETE], scope: "*",
       resources: [resourcequotas, resourcequotas/status]}
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], scope: "*",
       resources: [bindings, pods/binding]}
  matchConditions:
  # system:apiserver is the quota admission plugin recording usage.
  - name: not-broker-or-control-plane
    expression: >-
      request.?name.orValue('') == '${PROBE}' ||
      !(request.userInfo.username in ${BROKER} + ['system:apiserver',
        'system:serviceaccount:kube-system:resourcequota-controller',
        'system:serviceaccount:kube-system:namespace-controller'])
  variables:
  - {name: res, expression: "request.resource.resource"}
  - name: now
    expression: "[dyn(object).metadata.?labels.orValue({}), dyn(object).metadata.?annotations.orValue({})]"
  - name: was
    expression: >-
      oldObject == null ? [{}, {}] :
      [dyn(oldObject).metadata.?labels.orValue({}), dyn(oldObject).metadata.?annotations.orValue({})]
  validations:
  - message: "only gpu-broker may change gpu-broker.io/ labels and annotations"
    reason: Forbidden
    expression: >-
      variables.res != 'namespaces' || [0, 1].all(i,
        variables.now[i].all(k, !k.startsWith('gpu-broker.io/') ||
          (k in variables.was[i] && variables.was[i][k] == variables.now[i][k])) &&
        variables.was[i].all(k, !k.startsWith('gpu-broker.io/') || k in variables.now[i]))
  # Whoever may run pods in kube-system gains nothing by it.
  - message: "only a cluster administrator may create this namespace, since its pods reach every GPU"
    reason: Forbidden
    expression: >-
      variables.res != 'namespaces' || request.operation != 'CREATE' ||
      !(object.metadata.name in ${SYSTEM_NAMESPACES}) ||
      authorizer.group('').resource('pods').namespace('kube-system').check('create').allowed()
  # Read the name from the object: request.name is empty in a collection delete.
  - message: "only gpu-broker may change the gpu-grant quota"
    reason: Forbidden
    expression: >-
      variables.res != 'resourcequotas' ||
      (object == null ? oldObject : object).metadata.?name.orValue('') != 'gpu-grant'
  - message: "a LimitRange must not hand out GPUs: its defaults would add them to controller-made pods"
    reason: Forbidden
    expression: >-
      variables.res != 'limitranges' || dyn(object).spec.?limits.orValue([]).all(l,
        !l.?default.orValue({}).exists(k, k.startsWith('nvidia.com/') &&
          quantity(string(l.default[k])).isGreaterThan(quantity('0'))))
  - message: "only a cluster-wide scheduler may bind pods to nodes"
    reason: Forbidden
    expression: >-
      !(variables.res in ['bindings', 'pods']) ||
      authorizer.group('').resource('pods').subresource('binding').check('create').allowed()
  - message: "${PROBE_ANSWER}"
    reason: Forbidden
    expression: "request.?name.orValue('') != '${PROBE}'"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: gpu-grant-guard}
spec: {policyName: gpu-grant-guard, validationActions: [Deny]}
