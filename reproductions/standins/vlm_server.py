"""Importing this starts a chat-completions server on loopback that reads every image as "7"."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

COMPLETION = {"choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "7"}}]}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        found = self.path == "/v1/chat/completions"
        body = json.dumps(COMPLETION if found else {"detail": "Not Found"}).encode()
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


Thread(target=ThreadingHTTPServer(("127.0.0.1", 8118), Handler).serve_forever, daemon=True).start()
