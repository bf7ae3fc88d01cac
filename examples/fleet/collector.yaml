# For the contrib distribution of the OpenTelemetry Collector:
#   CLICKHOUSE_PASSWORD=... otelcol-contrib --config collector.yaml

receivers:
  otlp:
    protocols:
      http:
        # The receiver has no authentication. Listen more widely only on a network that you trust.
        endpoint: ${env:COLLECTOR_HOST:-127.0.0.1}:4318

processors:
  # Under pressure it answers 503, and the spans wait in each agent's journal.
  memory_limiter:
    check_interval: 1s
    limit_percentage: 75
    spike_limit_percentage: 15

exporters:
  clickhouse:
    endpoint: ${env:CLICKHOUSE_ENDPOINT:-tcp://127.0.0.1:9000}
    username: ${env:CLICKHOUSE_USER:-default}
    password: ${env:CLICKHOUSE_PASSWORD}
    database: otel
    traces_table_name: otel_traces
    ttl: 720h
    timeout: 30s
    # An agent lets go of a span once the Collector has accepted it, so the queue is on disk and never gives up.
    sending_queue:
      storage: file_storage
      sizer: items
      queue_size: 10000000
      batch:
        flush_timeout: 5s
        min_size: 10000
        max_size: 50000
    retry_on_failure:
      max_elapsed_time: 0s

extensions:
  file_storage:
    directory: ${env:COLLECTOR_QUEUE_DIR:-/var/lib/otelcol/queue}
    create_directory: true

service:
  extensions: [file_storage]
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter]
      exporters: [clickhouse]
