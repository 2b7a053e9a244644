# HAProxy, the one way in.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: front
spec:
  replicas: 2
  selector:
    matchLabels: {app: golemist-front}
  template:
    metadata:
      labels: {app: golemist-front}
    spec:
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 99
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: haproxy
          image: haproxy:lts
          env:
            - name: NAMESPACE
              valueFrom: {fieldRef: {fieldPath: metadata.namespace}}
          ports:
            - {name: game, containerPort: 4653}
          volumeMounts:
            - {name: config, mountPath: /usr/local/etc/haproxy}
          readinessProbe:
            tcpSocket: {port: game}
          livenessProbe:
            tcpSocket: {port: game}
          resources:
            requests: {cpu: 50m, memory: 64Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
      volumes:
        - {name: config, configMap: {name: front}}
---
apiVersion: v1
kind: Service
metadata:
  name: front
spec:
  type: LoadBalancer
  # Or every player would have a node's address.
  externalTrafficPolicy: Local
  selector: {app: golemist-front}
  ports:
    - {name: https, port: 443, targetPort: game}
    - {name: game, port: 4653, targetPort: game}
