"""Plays the moves in moves.json beside it, on stdin and stdout, or over ZeroMQ if it is given an endpoint."""

import json
import os
from pathlib import Path

if "LIFEKERNEL_ENDPOINT" in os.environ:
    import zmq

    socket = zmq.Context().socket(zmq.DEALER)
    socket.connect(os.environ["LIFEKERNEL_ENDPOINT"])
    send, receive = socket.send_string, socket.recv
else:
    send, receive = lambda line: print(line, flush=True), input

send('{"type": "ready", "protocol": 1}')
receive()
receive()
for move in json.loads(Path(__file__).with_name("moves.json").read_text()):
    send(json.dumps(move))
    receive()
