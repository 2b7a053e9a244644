"""deploy/kubernetes, against a real API server; and its containers' commands, run by hand.

There is no node, so no pod is ever started. All of it is in a network namespace of its own.
"""

import contextlib
import json
import socket
import ssl
import subprocess

import pytest
import yaml

from harness.network import Computer, is_listening, running
from harness.programs import ROOT, environment, program, wait_until
from harness.server import Server
from harness.web import fetch

BASE = ROOT / "deploy/kubernetes"

pytestmark = pytest.mark.timeout(900)


@pytest.fixture
def node(tmp_path):
    with contextlib.closing(Computer(tmp_path / "node", "10.46.53.1")) as computer:
        yield computer


@pytest.fixture
def kubectl(conda_program):
    return conda_program("kubectl", "kubernetes-client")


@pytest.fixture
def rendered(kubectl):
    """Each object by its kind, and its name without a hash."""
    objects = yaml.safe_load_all(subprocess.check_output([kubectl, "kustomize", BASE]))
    return {(each["kind"], each["metadata"]["name"].split("-")[0]): each for each in objects}


@pytest.fixture
def cluster(node, kubectl, conda_program):
    """Runs kubectl against an API server that has only its etcd."""
    folder = node.folder
    etcd = [conda_program("etcd"), "--log-level", "error"]
    server = [conda_program("kube-apiserver", "kubernetes-server")]
    server += f"""--etcd-servers http://127.0.0.1:2379 --cert-dir . --token-auth-file tokens
        --bind-address 127.0.0.1 --advertise-address {node.address} --service-account-issuer test
        --service-account-key-file key.pem --service-account-signing-key-file key.pem
        --service-cluster-ip-range 10.96.0.0/24""".split()
    (folder / "tokens").write_text("secret,admin,1,system:masters\n")
    subprocess.run(["openssl", "genrsa", "-out", folder / "key.pem"], check=True)

    def call(*arguments, **options):
        command = [kubectl, "--server=https://127.0.0.1:6443", "--token=secret"]
        command += [
            f"--certificate-authority={folder}/apiserver.crt",
            "--tls-server-name=kubernetes",
        ]
        variables = {"HOME": str(folder), "KUBECONFIG": "/dev/null"}
        return subprocess.run(
            [*command, *arguments], env=variables, capture_output=True, text=True, **options
        )

    here = {"cwd": folder, "env": {"HOME": str(folder)}}
    with node.seat(), running(*etcd, **here), running(*server, **here):
        wait_until(lambda: is_listening(("127.0.0.1", 6443)), "the API server to listen")
        wait_until(lambda: call("get", "--raw", "/readyz").stdout == "ok", "it to be ready")
        yield call


def test_a_real_api_server_takes_the_base_and_would_admit_its_pods(cluster, rendered):
    applied = cluster("apply", "--validate=strict", "--warnings-as-errors", "-k", BASE)
    assert applied.returncode == 0, applied.stderr
    assert len(applied.stdout.splitlines()) == len(rendered)

    def admit(template):
        pod = json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}, **template})
        return cluster("create", "-n", "golemist", "--dry-run=server", "-f", "-", input=pod)

    cluster("create", "-n", "golemist", "serviceaccount", "default")
    arena = rendered["StatefulSet", "arena"]["spec"]["template"]["spec"]
    arena["volumes"].append({"name": "data", "persistentVolumeClaim": {"claimName": "data"}})
    for spec in arena, rendered["Deployment", "front"]["spec"]["template"]["spec"]:
        admitted = admit({"spec": spec})
        assert admitted.returncode == 0, admitted.stderr
    assert "PodSecurity" in admit({"spec": {**arena, "hostNetwork": True}}).stderr


class Pod:
    """The StatefulSet's containers as plain processes, with their folders under `root`."""

    def __init__(self, rendered, name, root, backups):
        self.spec = rendered["StatefulSet", "arena"]["spec"]["template"]["spec"]
        self.name, self.root, self.backups = name, root, backups
        for folder, config in ("golemist", "arenas"), ("litestream", "litestream"):
            (root / "etc" / folder).mkdir(parents=True)
            for file, text in rendered["ConfigMap", config]["data"].items():
                (root / "etc" / folder / file).write_text(self.moved(text))
        (root / "data").mkdir()

    def moved(self, text):
        text = text.replace("$(POD_NAME)", self.name)
        return text.replace("/data/", f"{self.root}/data/").replace("/etc/", f"{self.root}/etc/")

    def container(self, name):
        """Its arguments and its variables."""
        (found,) = (
            each
            for each in self.spec["initContainers"] + self.spec["containers"]
            if each["name"] == name
        )
        variables = {
            each["name"]: self.moved(each.get("value", self.name)) for each in found["env"]
        }
        return list(map(self.moved, found["args"])), {
            **variables,
            "REPLICA_URL": f"file://{self.backups}",
        }

    @contextlib.contextmanager
    def started(self, litestream, address):
        arguments, variables = self.container("restore")
        subprocess.run([litestream, *arguments], env=variables, check=True)
        arguments, variables = self.container("replicate")
        with running(litestream, *arguments, env=variables):
            arguments, variables = self.container("arena")
            server = Server(
                self.root,
                *("--listen", f"{address}:4653", "--http", f"{address}:9465"),
                trust=False,
                data=self.root / "data/arena",
                variables=variables,
                command=[program("golemistd"), *arguments],
            )
            with contextlib.closing(server):
                yield server.start()


def test_the_pods_route_by_name_pass_their_probes_and_outlive_their_volume(
    node, rendered, conda_program, tmp_path
):
    litestream = conda_program("litestream")
    addresses = {"arena-0": "10.46.53.10", "arena-1": "10.46.53.11"}
    for address in *addresses.values(), "203.0.113.9":
        node.run(f"ip address add {address} dev lo")
    hosts = [f"{at} {name}.arena.golemist.svc.cluster.local\n" for name, at in addresses.items()]
    (node.folder / "hosts").write_text("".join(hosts))
    (node.folder / "cfg").write_text(
        rendered["ConfigMap", "front"]["data"]["haproxy.cfg"].replace(":::4653", ":::443")
    )

    def start(name, volume):
        pod = Pod(rendered, name, tmp_path / volume, tmp_path / "backups")
        return pod.started(litestream, addresses[name])

    def dial(server, name):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        connection = socket.create_connection(("127.0.0.1", 443), 60, ("203.0.113.9", 0))
        return server.adopt(context.wrap_socket(connection, server_hostname=name))

    script = "mount --bind hosts /etc/hosts; exec haproxy -db -f cfg"
    front = {"cwd": node.folder, "env": environment(node.folder, NAMESPACE="golemist")}
    with node.seat(), running("unshare", "--mount", "sh", "-ec", script, **front):
        wait_until(lambda: is_listening(("127.0.0.1", 443)), "HAProxy to listen")
        with start("arena-0", "first") as friends, start("arena-1", "second") as ranked:
            assert (
                dial(ranked, "ranked.example.org").call("hello", protocol=1)["server"] == "Ranked"
            )
            ada = dial(friends, "friends.example.org")
            ada.create("ada", invite=friends.host.call("admin.invite")["code"])
            assert friends.host.call("admin.players")["players"][0]["address"] == "203.0.113.9"

            (arena,) = rendered["StatefulSet", "arena"]["spec"]["template"]["spec"]["containers"]
            for probe in "startupProbe", "readinessProbe", "livenessProbe":
                connection = socket.create_connection((addresses["arena-0"], 9465))
                path = arena[probe]["httpGet"]["path"]
                assert fetch(friends, path, connection=connection).status == 200
            wait_until(lambda: list(tmp_path.glob("backups/arena-0/**/*.ltx")), "the first copy")
        with start("arena-0", "a new volume") as restored:
            assert dial(restored, "friends.example.org").login(token=ada.token)["name"] == "ada"
