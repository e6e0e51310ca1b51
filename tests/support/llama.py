"""A real, tiny model in llama.cpp: fetched, converted to GGUF and served on the loopback."""

import json
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import gguf
import httpx
import numpy as np
from huggingface_hub import snapshot_download

from support.commands import started, wait_until

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

# The model's own template has no tools. This is Hermes' way of writing them.
_TEMPLATE = """\
{%- if tools -%}
<|im_start|>system
Call a tool for each request.
<tools>{% for tool in tools %}{{ tool | tojson }}{% endfor %}</tools><|im_end|>
{% endif -%}
{%- for message in messages -%}
<|im_start|>{{ 'user' if message.role == 'tool' else message.role }}
{% if message.role == 'tool' %}<tool_response>{{ message.content }}</tool_response>
{%- else %}{{ message.content or '' }}{% endif %}
{%- for call in message.tool_calls or [] -%}
<tool_call>
{"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
</tool_call>
{%- endfor -%}<|im_end|>
{% endfor -%}
{%- if add_generation_prompt -%}<|im_start|>assistant
{% endif -%}"""


def install_server(folder: Path) -> Path:
    server = folder / "llama.cpp" / "bin" / "llama-server"
    if not server.exists():
        create = ["micromamba", "create", "-y", "-q", "-p", str(server.parents[1]), "-c", "conda-forge"]
        subprocess.run([*create, "llama.cpp=*=cpu*"], check=True)
    return server


def install_model(folder: Path) -> Path:
    path = folder / "smollm2-135m.gguf"
    if not path.exists():
        source = snapshot_download(
            MODEL, allow_patterns=["config.json", "tokenizer.json", "model.safetensors"]
        )
        _convert(Path(source), path.with_suffix(".part"))
        path.with_suffix(".part").rename(path)
    return path


def _convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    _add_vocabulary(writer, json.loads((source / "tokenizer.json").read_bytes()))
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weights in _tensors(source / "model.safetensors"):
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows of a head together, and transformers its two halves.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = np.float16 if weights.ndim == 2 else np.float32
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights.astype(kind))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_vocabulary(writer: gguf.GGUFWriter, tokenizer: dict) -> None:
    numbers = tokenizer["model"]["vocab"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(numbers, key=numbers.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_add_bos_token(False)


def _tensors(path: Path) -> Iterator[tuple[str, np.ndarray]]:
    """NumPy has no bfloat16, which is the upper half of a float32."""
    data = np.memmap(path, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    for name, entry in json.loads(data[8:start].tobytes()).items():
        if name != "__metadata__":
            assert entry["dtype"] == "BF16"
            halves = data[start:][slice(*entry["data_offsets"])].view(np.uint16)
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(entry["shape"])


@contextmanager
def serve(downloads: Path) -> Iterator[str]:
    """Gives the base URL. The server's log is llama.log, in the working folder."""
    server, model = install_server(downloads), install_model(downloads)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    Path("template.jinja").write_text(_TEMPLATE)
    flags = (
        f"--host 127.0.0.1 --port {port} --offline --jinja --chat-template-file template.jinja -c 2048 -t 1"
    )

    def is_up() -> bool:
        assert process.poll() is None, Path("llama.log").read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
        return False

    with (
        Path("llama.log").open("w") as log,
        started(server, "-m", model, *flags.split(), stdout=log, stderr=log) as process,
    ):
        wait_until(is_up)
        yield f"http://127.0.0.1:{port}/v1"
