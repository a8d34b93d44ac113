pdftx_module(batch USES base text cache net scan translate rewrite)
