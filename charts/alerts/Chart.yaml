apiVersion: v2
name: alerts
description: 'Rules, their evaluation and alarms'
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
dependencies:
  - name: common
    version: 0.1.0
    repository: file://../common
