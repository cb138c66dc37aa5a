"""specs/examples/server, on a loopback port of its own."""
import http.client
import json
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

from built import BuiltExample

CLIENTS, ORDERS = 16, 50
PATIENCE = 120


def order(count, **more):
    return json.dumps({"items": [{"name": "nails", "cents": 250, "count": count}], **more})


class Server(BuiltExample):
    source = "server/main.mc"

    def start(self, timeout):
        self.server = subprocess.Popen([self.program, "-address", "127.0.0.1:0", "-timeout", timeout],
                                       stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.addCleanup(self.server.communicate)
        self.addCleanup(self.server.kill)
        greeting = self.server.stdout.readline()
        self.assertRegex(greeting, r"^listening on 127\.0\.0\.1:\d+\n$")
        self.port = int(greeting.rpartition(":")[2])

    def connect(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def ask(self, connection, body, method="POST"):
        connection.request(method, "/quote", body)
        response = connection.getresponse()
        return response.status, json.load(response)

    def assert_ends(self, served):
        self.assertEqual(self.server.wait(PATIENCE), 0)
        self.assertEqual(self.server.stdout.read(), f"served {served} quotes\n")

    def test_sixteen_clients_each_get_their_own_answers(self):
        def client(number):
            connection = self.connect()
            for count in range(number * ORDERS, (number + 1) * ORDERS):
                discount = 25 * count if count >= 40 else 0
                self.assertEqual(self.ask(connection, order(count)),
                                 (200, {"cents": 250 * count - discount, "discount": discount}))

        self.start("2m")
        with ThreadPoolExecutor(CLIENTS) as pool:
            list(pool.map(client, range(CLIENTS)))
        self.server.send_signal(signal.SIGINT)
        self.assert_ends(CLIENTS * ORDERS)

    def test_bad_requests_and_a_timeout(self):
        self.start("50ms")
        connection = self.connect()
        self.assertEqual(self.ask(connection, None, "GET"), (405, {"error": "use POST"}))
        self.assertEqual(self.ask(connection, b"\xff"), (400, {"error": "the body is not UTF-8"}))
        status, answer = self.ask(connection, order("many"))
        self.assertEqual(status, 400)
        self.assertIn("items[0].count", answer["error"])
        self.assertEqual(self.ask(connection, order(1, delay=60_000)), (504, {"error": "context deadline exceeded"}))

    def test_a_request_in_hand_outlives_the_signal(self):
        self.start("2m")
        body = order(1, delay=300).encode()
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            connection.sendall(b"POST /quote HTTP/1.1\r\nHost: 127.0.0.1\r\nExpect: 100-continue\r\n"
                               b"Content-Length: %d\r\n\r\n" % len(body))
            replies = connection.makefile("rb")
            # The server says so once the handler has begun to read.
            self.assertIn(b"100 Continue", replies.readline())
            self.server.terminate()
            connection.sendall(body)
            self.assertIn(b'{"cents":250,"discount":0}', replies.read())
        self.assert_ends(1)
