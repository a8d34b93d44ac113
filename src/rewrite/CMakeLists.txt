pdftx_module(rewrite USES scan base text words pdf layout typeset LINKS ICU::uc)
