apiVersion: v2
name: notifications
description: 'Every e-mail, SMS, push and webhook'
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
dependencies:
  - name: common
    version: 0.1.0
    repository: file://../common
