apiVersion: v2
name: shell
description: 'The frontend that loads the others'
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
dependencies:
  - name: common
    version: 0.1.0
    repository: file://../common
