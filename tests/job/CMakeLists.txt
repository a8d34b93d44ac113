# The library as it is installed, through its public headers.
pdftx_tests(job LINKS pdftx::pdftx e2e_harness)
