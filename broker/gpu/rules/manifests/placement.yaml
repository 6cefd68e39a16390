# Mends ordinary pods that gpu-workloads would refuse. It only ever takes rights away, and that policy
# judges the result, so a cluster without this one is as safe. policies.c gives it that policy's
# variables, and the API version that the cluster serves.
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: {name: gpu-placement}
spec:
  failurePolicy: Ignore
  reinvocationPolicy: IfNeeded  # a webhook may add tolerations
  matchConstraints:
    matchPolicy: Equivalent
    namespaceSelector: {}
    objectSelector: {}
    resourceRules:
    - {apiGroups: [""], apiVersions: [v1], operations: [CREATE], scope: "*", resources: [pods]}
    - {apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], scope: "*",
       resources: [daemonsets]}
  matchConditions:
  - name: new-or-changed
    expression: "request.operation == 'CREATE' || object.spec != oldObject.spec"
  mutations:
  # An affinity, because it cannot change later. A toleration that is taken off comes back with the
  # next update of a pod whose GPU limit is 0, and one without a key also serves other taints.
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        variables.skip || !variables.stray || variables.guest ? [] :
        [request.resource.resource == 'pods' ? '/spec/affinity' : '/spec/template/spec/affinity'].map(at,
          [at + '/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution'].map(required,
            [{'key': '${GPU_LABEL}', 'operator': 'DoesNotExist'}].map(bar,
              (has(variables.pod.spec.affinity) ? [] : [JSONPatch{op: 'add', path: at, value: {}}]) +
              (variables.pod.spec.?affinity.?nodeAffinity.hasValue() ? [] :
                [JSONPatch{op: 'add', path: at + '/nodeAffinity', value: {}}]) +
              (size(variables.terms) == 0 ?
                [JSONPatch{op: 'add', path: required,
                           value: {'nodeSelectorTerms': [{'matchExpressions': [bar]}]}}] :
                variables.terms.transformList(i, t, JSONPatch{op: 'add',
                  path: required + '/nodeSelectorTerms/' + string(i) + '/matchExpressions' +
                    (has(t.matchExpressions) ? '/-' : ''),
                  value: has(t.matchExpressions) ? dyn(bar) : dyn([bar])})))[0])[0])[0]
  # JupyterHub's chart gives every notebook this init container. Its iptables rule needs only the
  # capability NET_ADMIN, which it adds too.
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        variables.skip || !variables.wantsGpu || request.resource.resource != 'pods' ? [] :
        variables.pod.spec.?initContainers.orValue([]).transformList(i, c,
          c.name == '${METADATA_BLOCKER}' && c.?securityContext.?privileged.orValue(false),
          JSONPatch{op: 'add', path: '/spec/initContainers/' + string(i) + '/securityContext/privileged',
                    value: false})
  - patchType: JSONPatch
    jsonPatch:
      expression: >-
        request.?name.orValue('') != '${PROBE}-placement' ? [] :
        [JSONPatch{op: 'add', path: '/metadata/annotations', value: {'answer': ${PROBE_ANSWER_LITERAL}}}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata: {name: gpu-placement}
spec: {policyName: gpu-placement}
