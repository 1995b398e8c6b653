apiVersion: v2
name: valvur
description: IoT monitoring and alerting
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
dependencies:
  - name: common
    version: 0.1.0
    repository: file://../common
  - name: identity
    version: '>=0.1.0'
    repository: file://../identity
    condition: identity.enabled
  - name: devices
    version: '>=0.1.0'
    repository: file://../devices
    condition: devices.enabled
  - name: telemetry
    version: '>=0.1.0'
    repository: file://../telemetry
    condition: telemetry.enabled
  - name: alerts
    version: '>=0.1.0'
    repository: file://../alerts
    condition: alerts.enabled
  - name: notifications
    version: '>=0.1.0'
    repository: file://../notifications
    condition: notifications.enabled
  - name: billing
    version: '>=0.1.0'
    repository: file://../billing
    condition: billing.enabled
  - name: content
    version: '>=0.1.0'
    repository: file://../content
    condition: content.enabled
  - name: edge
    version: '>=0.1.0'
    repository: file://../edge
    condition: edge.enabled
  - name: shell
    version: '>=0.1.0'
    repository: file://../shell
    condition: shell.enabled
  - name: marketing
    version: '>=0.1.0'
    repository: file://../marketing
    condition: marketing.enabled
  - name: dashboard
    version: '>=0.1.0'
    repository: file://../dashboard
    condition: dashboard.enabled
  - name: screens
    version: '>=0.1.0'
    repository: file://../screens
    condition: screens.enabled
  - name: admin
    version: '>=0.1.0'
    repository: file://../admin
    condition: admin.enabled
