# Each replica is an arena of its own, with its own players. They are not copies of one.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: arena
spec:
  replicas: 2
  serviceName: arena
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: golemist-arena}
  template:
    metadata:
      labels: {app: golemist-arena}
    spec:
      automountServiceAccountToken: false
      # Or a service named golemist-something would make variables that look like settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 4653
        runAsGroup: 4653
        fsGroup: 4653
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      initContainers:
        # Fills a new volume from the copy, if there is one.
        - &litestream
          name: restore
          image: litestream/litestream:0.5
          args: [restore, -config, /etc/litestream/litestream.yml, -if-db-not-exists,
                 -if-replica-exists, /data/arena/golemist.db]
          env:
            - &pod-name
              name: POD_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
          envFrom:
            - secretRef: {name: litestream}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: litestream, mountPath: /etc/litestream}
            - {name: scratch, mountPath: /tmp}
          resources:
            requests: {cpu: 10m, memory: 64Mi}
            limits: {memory: 512Mi}
          securityContext: &confined
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
        # A sidecar, which is stopped after the arena and so copies its last commit too.
        - <<: *litestream
          name: replicate
          args: [replicate, -config, /etc/litestream/litestream.yml]
          restartPolicy: Always
      containers:
        - name: arena
          image: golemist
          args: [--config, /etc/golemist/$(POD_NAME).ini]
          env:
            - *pod-name
            - {name: GOLEMIST_DATA, value: /data/arena}
            - {name: GOLEMIST_HTTP, value: ":9465"}
            - {name: GOLEMIST_LOG_FORMAT, value: json}
            - {name: GOLEMIST_LAN_ANNOUNCE, value: "no"}
            # Wherever the front's pods may be. The network policy keeps other pods out.
            - {name: GOLEMIST_PROXY, value: "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,fc00::/7"}
          ports:
            - {name: game, containerPort: 4653}
            - {name: metrics, containerPort: 9465}
          volumeMounts:
            - {name: data, mountPath: /data}
            - {name: settings, mountPath: /etc/golemist}
            - {name: certificate, mountPath: /etc/golemist-tls, readOnly: true}
          # An upgrade copies and migrates the database first.
          startupProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /healthz, port: metrics}
            periodSeconds: 5
          # Not /healthz, which also fails while the disk is full. A restart would not mend that.
          livenessProbe:
            httpGet: {path: /metrics, port: metrics}
            periodSeconds: 20
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext: *confined
      volumes:
        - {name: settings, configMap: {name: arenas}}
        - {name: litestream, configMap: {name: litestream}}
        - {name: certificate, secret: {secretName: arena-tls, optional: true}}
        - {name: scratch, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 5Gi}
---
# Gives each pod its name, such as arena-0.arena.
apiVersion: v1
kind: Service
metadata:
  name: arena
spec:
  clusterIP: None
  selector: {app: golemist-arena}
  ports:
    - {name: game, port: 4653}
    - {name: metrics, port: 9465}
---
# An arena believes whatever address comes to its game port, so only the front may reach that.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: arena
spec:
  podSelector:
    matchLabels: {app: golemist-arena}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: golemist-front}
      ports: [{port: game}]
    - from:
        - namespaceSelector: {}
      ports: [{port: metrics}]
