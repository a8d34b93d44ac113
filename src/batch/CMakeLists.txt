pdftx_module(batch USES base text words cache net scan translate rewrite)
