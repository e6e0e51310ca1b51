"""An agent that speaks the protocol itself, over ZeroMQ. It needs pyzmq, and nothing of Lifekernel's.

It solves one scenario, from the request alone and with no model:

    lifekernel run --agent zmq --listen tcp://127.0.0.1:5555 --scenario mail.amount_due.invoice_not_quote
    python zmq_agent.py tcp://127.0.0.1:5555 [FOLDER OF --curve-keys]
"""

import os
import re
import sys

import zmq
from zmq.auth import load_certificate


class Ended(Exception):
    """The kernel sent `end`, which it may do in answer to anything."""


def answer(request, call):
    trade = re.search(r"\bthe (\w+)", request)
    for contact in call("search_contacts", query=trade[1])["contacts"] if trade else []:
        for mail in call("search_mail", sender=contact["email"], query="invoice")["mails"]:
            if total := re.search(r"The total .*", call("get_mail", id=mail["id"])["body"]):
                return total[0]
    return "Sorry, all I can do is look up an invoice."


def serve(socket):
    def receive():
        message = socket.recv_json()
        if message["type"] == "end":
            raise Ended(message["reason"])
        return message

    def call(name, **arguments):
        socket.send_json({"type": "calls", "calls": [{"id": "1", "name": name, "arguments": arguments}]})
        return receive()["results"][0]["value"]

    while True:
        socket.send_json({"type": "ready", "protocol": 1, "name": "invoice-agent"})
        try:
            receive()  # `start`, with the brief and the tools that a model would need.
            while True:
                socket.send_json({"type": "reply", "text": answer(receive()["text"], call)})
        except Ended as end:
            if end.args[0] == "shutdown":
                return


def main(endpoint=None, keys=None):
    with zmq.Context() as context, context.socket(zmq.DEALER) as socket:
        socket.linger = 0
        if keys:
            socket.curve_publickey, socket.curve_secretkey = load_certificate(f"{keys}/agent.key_secret")
            socket.curve_serverkey, _ = load_certificate(f"{keys}/kernel.key")
        # The kernel sets this variable when it starts the agent itself, in the sandbox.
        socket.connect(endpoint or os.environ["LIFEKERNEL_ENDPOINT"])
        serve(socket)


if __name__ == "__main__":
    main(*sys.argv[1:])
