pdftx_module(rewrite USES scan base text pdf layout typeset LINKS ICU::uc)
