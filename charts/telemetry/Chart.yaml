apiVersion: v2
name: telemetry
description: 'Decoding, readings, history and reports'
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
dependencies:
  - name: common
    version: 0.1.0
    repository: file://../common
