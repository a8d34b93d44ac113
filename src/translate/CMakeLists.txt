pdftx_module(translate USES base text cache net services)
