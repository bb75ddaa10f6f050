"""Fetching one `config.json` from the Hugging Face Hub."""

from http import HTTPStatus
from pathlib import Path

from fabricbook.inputs.checkpoint.document import SIZE_LIMIT_BYTES
from fabricbook_core.errors import InputError

_FILE = "config.json"
_TIMEOUT_S = 10
_BY_PATH = f"give the path of its {_FILE}"


def download_config(repo_id: str) -> Path:
    """The path of a repository's `config.json` in the hub's local cache. Nothing else is fetched.

    Raises `InputError` when the `hub` extra is missing or the file cannot be had.
    """
    try:
        import huggingface_hub as hub
    except ImportError:
        raise InputError(
            f"reading {repo_id} from the Hugging Face Hub needs the hub extra: "
            f'in a clone, pip install ".[hub]"; or {_BY_PATH}'
        ) from None
    try:
        url = hub.hf_hub_url(repo_id, _FILE)
    except ValueError:
        raise InputError(f"{repo_id!r} is not a Hugging Face id of the form owner/name") from None
    try:
        # Unlike the download, which retries for minutes, this asks once. It also gives the size.
        size = hub.get_hf_file_metadata(url, timeout=_TIMEOUT_S).size
        if (size or 0) <= SIZE_LIMIT_BYTES:
            return Path(hub.hf_hub_download(repo_id, _FILE, etag_timeout=_TIMEOUT_S))
    except Exception as error:  # the transport, and so its errors, differ between hub releases
        cached = hub.try_to_load_from_cache(repo_id, _FILE)
        if isinstance(cached, str):
            return Path(cached)
        raise InputError(_explain(repo_id, error)) from None
    raise InputError(f"{repo_id}: its {_FILE} is over the limit of {SIZE_LIMIT_BYTES / 1e6:.0f} MB")


def _explain(repo_id: str, error: Exception) -> str:
    from huggingface_hub import errors

    status = getattr(getattr(error, "response", None), "status_code", None)
    if isinstance(error, errors.GatedRepoError):
        return (
            f"{repo_id} is gated: accept its licence on the Hugging Face Hub and set HF_TOKEN, "
            f"or {_BY_PATH}"
        )
    if isinstance(error, errors.RepositoryNotFoundError):
        return f"the Hugging Face Hub has no model {repo_id}; if it is private, set HF_TOKEN"
    if status == HTTPStatus.NOT_FOUND:
        return f"the Hugging Face Hub has no {_FILE} for {repo_id}"
    if status is not None:
        return f"the Hugging Face Hub answered HTTP {status} for {repo_id}; {_BY_PATH}"
    if isinstance(error, PermissionError):
        return f"the {_FILE} of {repo_id} cannot be saved: {error}; set HF_HOME to another folder"
    return f"the Hugging Face Hub cannot be reached for {repo_id}; try again, or {_BY_PATH}"
