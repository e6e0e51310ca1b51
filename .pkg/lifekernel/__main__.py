from lifekernel.kernel.cli import main

main(prog_name="lifekernel")
