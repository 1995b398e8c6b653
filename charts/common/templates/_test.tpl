{{/* For `helm test`. A service's /statusz fails if it cannot reach its servers, or a consumer has stalled. */}}
{{- define "valvur.test" -}}
{{- $root := .root -}}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "valvur.name" $root }}-test
  labels:
    app.kubernetes.io/part-of: {{ $root.Values.global.namePrefix }}
    app.kubernetes.io/component: test
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  restartPolicy: Never
  {{- include "valvur.podBasics" (list $root 1000) | nindent 2 }}
  containers:
    - name: test
      image: {{ include "valvur.image" (list $root $root.Values.image) | quote }}
      {{- include "valvur.containerSecurity" . | nindent 6 }}
      command:
        - node
        - --input-type=module
        - --eval
        - |
          const answer = await fetch(process.argv[1]);
          console.log(answer.status, await answer.text());
          process.exitCode = answer.ok ? 0 : 1;
        - http://{{ include "valvur.name" $root }}:8080/{{ if .isService }}statusz{{ else }}readyz{{ end }}
      resources:
        requests: { cpu: 10m, memory: 64Mi }
        limits: { memory: 128Mi }
{{- end }}
