# Arenas on Kubernetes: a pod and a volume for each, behind one port that routes by name.
# docs/hosting.md says what to change, and how to add an arena.
#   kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: golemist

resources:
  - namespace.yaml
  - arenas.yaml
  - front.yaml

# A change to one of these files restarts the pods that use it.
configMapGenerator:
  - name: arenas
    files: [arena-0.ini, arena-1.ini]
  - name: litestream
    files: [litestream.yml]
  - name: front
    files: [haproxy.cfg]

images:
  - name: golemist # built from deploy/Dockerfile, and pushed where your cluster can pull it
    newName: registry.example.org/golemist
    newTag: latest
