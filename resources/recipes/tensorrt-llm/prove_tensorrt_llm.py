"""Imports TensorRT-LLM, and runs one of its own kernels that needs no model."""

from proof import HAS_GPU, built, error, evidence, failure_of, require_gpu, verified


def main() -> None:
    # Its libraries need the driver even to load.
    if not HAS_GPU:
        failure = failure_of("import tensorrt_llm")
        if "libcuda" in failure or "libnvidia-ml" in failure:
            require_gpu(False)

    import tensorrt_llm
    import torch

    evidence(f"tensorrt_llm {tensorrt_llm.__version__}")
    require_gpu(torch.cuda.is_available())
    mask_logits = getattr(torch.ops.trtllm, "logits_bitmask", None)
    if mask_logits is None:
        built("The package sees the GPU, but this version has no kernel that GPUsmith can run without a model.")
    logits = torch.zeros(1, 64, device="cuda", dtype=torch.float16)
    first_half = torch.tensor([[-1, 0]], device="cuda", dtype=torch.int32)
    if "Tensor[]" in str(mask_logits.default._schema):
        mask_logits([logits[0]], [first_half[0]])
    else:
        mask_logits(logits, first_half)
    if not ((logits[0, :32] == 0).all() and torch.isneginf(logits[0, 32:]).all()):
        error("check-failed", "The GPU's result is wrong.")
    verified("One of TensorRT-LLM's own kernels ran on %1, and gave the right result.", torch.cuda.get_device_name())


main()
