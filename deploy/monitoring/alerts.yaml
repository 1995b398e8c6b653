# Each has an entry in docs/runbook.md. Replicas give the same value for a gauge, so rules take the largest.
groups:
  - name: valvur
    rules:
      - alert: ValvurAlarmPathDown
        expr: min(valvur_canary_age_seconds) > 120 or absent(valvur_canary_age_seconds)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No canary reading has come all the way, so customers' alarms may not either.

      - alert: ValvurServiceDown
        expr: count by (service) (max_over_time(valvur_errors_total[1d])) unless count by (service) (valvur_errors_total)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No replica of {{ $labels.service }} answers.

      - alert: ValvurConsumerStalled
        expr: max by (service, stream) (valvur_consumer_lag_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.service }} is more than a minute behind on {{ $labels.stream }}.'

      - alert: ValvurBacklogNearlyFull
        expr: max by (stream) (valvur_consumer_lag_seconds) > 0.5 * min by (stream) (valvur_stream_history_seconds)
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: Over half of {{ $labels.stream }} is unhandled. When all of it is, readings are refused.

      - alert: ValvurRelayBehind
        expr: max by (service) (valvur_relay_lag_seconds) > 60
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} is not publishing its events.'

      - alert: ValvurCommandsWaiting
        expr: max by (service, receiver) (valvur_outbox_commands) > 1000
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Commands from {{ $labels.service }} are piling up for {{ $labels.receiver }}.

      - alert: ValvurDeadLetters
        expr: max by (service) (valvur_dead_letters) > 0
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} gave up on a message.'

      - alert: ValvurTimersLate
        expr: max(valvur_timer_lateness_seconds) > 60
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Reminders and escalations are late.

      - alert: ValvurAlarmsSlow
        expr: histogram_quantile(0.95, sum by (le, channel) (rate(valvur_reading_to_delivery_seconds_bucket[10m]))) > 30
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Alarms by {{ $labels.channel }} take more than 30 seconds.

      - alert: ValvurProviderFailing
        # Webhooks and push go to customers' own addresses, whose failures are told to those customers.
        expr: |
          sum by (channel) (rate(valvur_delivery_attempts_total{channel=~"email|sms", outcome!~"accepted|delivered"}[10m]))
            / sum by (channel) (rate(valvur_delivery_attempts_total[10m])) > 0.5
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: Most attempts by {{ $labels.channel }} fail.

      - alert: ValvurRequestsFailing
        expr: |
          sum by (service) (rate(valvur_http_request_duration_seconds_count{status="5xx"}[5m]))
            / sum by (service) (rate(valvur_http_request_duration_seconds_count[5m])) > 0.05
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: More than one in twenty requests to {{ $labels.service }} fail.

      - alert: ValvurErrorsLogged
        expr: sum by (service) (increase(valvur_errors_total[10m])) > 10
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} keeps logging errors.'
