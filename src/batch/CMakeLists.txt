pdftx_module(batch USES memory base text words cache net scan translate rewrite)
